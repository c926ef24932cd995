export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as `a, b and c`. */
export function listed(items: string[], comma: string = ', '): string {
  return items.length > 1 ? `${items.slice(0, -1).join(comma)} and ${items.at(-1)}` : items[0];
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
