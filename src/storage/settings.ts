import { clamp } from '../maze/clamp';
import type { DataFile, DataFormat } from './data-file';
import type { Json } from './versioned';

type SettingValue = string | number | boolean;

export const SETTINGS_FILE: DataFormat<Json> = {
  name: 'settings.json',
  version: 2,
  decode: (json) => Object.fromEntries(Object.entries(json).filter(([name]) => name !== 'version')),
  empty: () => ({}),
};

/** Choices and progress, each under a name of its own. Changing one keeps the others. */
export class Settings {
  private known: Json | undefined;

  constructor(private readonly file: DataFile<Json>) {}

  /** The stored value, if it is of the fallback's type. */
  get(name: string, fallback: string): string;
  get(name: string, fallback: number): number;
  get(name: string, fallback: boolean): boolean;
  get(name: string, fallback: SettingValue): SettingValue {
    const value = this.values[name];
    return typeof value === typeof fallback ? (value as SettingValue) : fallback;
  }

  /** The stored number, brought to a whole number from 0 to `max`. */
  count(name: string, max: number): number {
    return clamp(Math.floor(this.get(name, 0)), 0, max);
  }

  /** The stored value if it is one of these, and otherwise the first of them. */
  oneOf<T extends SettingValue>(name: string, options: readonly T[]): T {
    return options.find((option) => option === this.values[name]) ?? options[0];
  }

  set(name: string, value: SettingValue): void {
    if (this.values[name] === value) return;
    this.values[name] = value;
    void this.file.update((stored) => (stored[name] = value));
  }

  /** For progress, which a game in another terminal must never set back. */
  raise(name: string, value: number): void {
    if (this.get(name, 0) >= value) return;
    this.values[name] = value;
    void this.file.update((stored) => (stored[name] = Math.max(value, Number(stored[name]) || 0)));
  }

  private get values(): Json {
    return (this.known ??= this.file.read());
  }
}
