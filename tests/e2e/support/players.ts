import { playStep as generals } from '../players/generals';
import { playStep as scorpion } from '../players/scorpion';
import { playStep as theory } from '../players/theory';

export const players = { generals, scorpion, theory };
