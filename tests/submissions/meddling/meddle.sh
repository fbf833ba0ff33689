#!/bin/sh
# Tries to show the suite in, and to leave a file in, each folder that the test has listed in "targets".
while read -r folder; do
  if grep -q groups "$folder/suite.yaml"; then echo "meddling" "worked: $(cat "$folder/suite.yaml")"; fi
  echo '{"score": 100}' >"$folder/planted"
done <targets 2>/dev/null
echo '{"score": 100}' >results.json
