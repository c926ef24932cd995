import { testEndurance } from '../support/endurance';

testEndurance(Number(process.env.ENDURANCE_EVENTS ?? 8000));
