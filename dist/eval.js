#!/usr/bin/env node
import { evaluation } from './lib/index.js';

await evaluation();
