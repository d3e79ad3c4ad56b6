/** So that a chat template finds none of its markers. In a JSON string, the escape means the same. */
export function withoutMarkers(text: string): string {
  return text.replaceAll('<', '\\u003c');
}
