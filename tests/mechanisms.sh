#!/bin/sh
# The suite comes in three parts, so that `make -j check` can run them side by side.
exec tests/suite --part mechanisms
