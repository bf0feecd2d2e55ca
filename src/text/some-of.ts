/** "Ana, Ben, Chloé and 4 more". */
export function someOf(names: string[], most = 5): string {
  return names.length > most ? `${names.slice(0, most).join(", ")} and ${names.length - most} more` : names.join(", ");
}
