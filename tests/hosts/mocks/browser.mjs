#!/usr/bin/env node
// A person who agrees to everything.
await fetch(process.argv[2]);
