#!/bin/sh
exec tests/suite --part program
