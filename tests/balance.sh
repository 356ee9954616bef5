#!/bin/sh
exec tests/suite --part balance
