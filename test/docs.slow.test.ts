import { PAGES, testCommandsIn } from './support/docs';

testCommandsIn(PAGES.filter((page) => page !== 'README.md'));
