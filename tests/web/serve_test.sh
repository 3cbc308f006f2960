#!/bin/sh
# needs: web-files
exec node tests/web/serve.mjs
