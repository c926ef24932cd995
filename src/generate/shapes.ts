import { namesOf } from '../maze/tables';

export const SHAPES = { heart: {}, circle: {}, diamond: {}, star: {} };

export type ShapeName = keyof typeof SHAPES;
export const SHAPE_NAMES: ShapeName[] = namesOf(SHAPES);
