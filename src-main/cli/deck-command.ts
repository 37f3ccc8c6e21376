import type { Command } from 'commander';

export function addDeckCommand(_program: Command): void {}
