import { build } from './setup/commands';

build();
