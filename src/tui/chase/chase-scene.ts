export { levelScene as chaseScene } from '../level/scene';
