import { testEndurance } from '../support/endurance';

testEndurance(900);
