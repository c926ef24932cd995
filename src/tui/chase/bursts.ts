export * from '../level/bursts';
