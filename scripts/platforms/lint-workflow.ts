import { runOrExit } from '../setup/commands';
import { fromConda } from './conda';

runOrExit([fromConda('actionlint=1.7', 'bin/actionlint'), '-verbose', '.github/workflows/package.yml']);
