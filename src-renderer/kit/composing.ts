/**
 * Makes every `v-model` include the word that a keyboard is still composing, which on Android is any word being typed.
 * Vue stops a field's binding in both directions from `compositionstart` on, so fields are never told of it.
 */
export function bindComposedWords(): void {
  document.addEventListener('compositionstart', (event) => event.stopPropagation(), { capture: true });
}
