import { testEndurance } from '../support/endurance';

testEndurance(640);
