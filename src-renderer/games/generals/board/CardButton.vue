<script setup lang="ts">
import type { Origin, Turn } from '@shared/games/generals/contract';
import { useScene } from '../scene';

/** A place that holds a card the viewer may play. It stays when the card leaves, and so does the focus. */
const props = defineProps<{ origin: Origin | null }>();
const scene = useScene();

const isPlayable = (): boolean => props.origin !== null && scene.turn.destinations(props.origin).length > 0;

const isHeld = (): boolean => props.origin !== null && props.origin === scene.turn.held;

const isPreviewed = (): boolean =>
  [scene.turn.preview?.take, scene.turn.preview?.give].includes(props.origin);

let ownPreview: Turn | null = null;

function preview(): void {
  if (props.origin && !scene.turn.held) ownPreview = scene.turn.previewSend(props.origin);
}

/** Only a mouse that moves asks for a preview: one left lying here would hide the account of the rival's turn. */
function onPointerMove({ pointerType, buttons }: PointerEvent): void {
  if (pointerType === 'mouse' && buttons === 0 && !isPreviewed()) preview();
}

function onFocus({ target }: FocusEvent): void {
  if (target instanceof Element && target.matches(':focus-visible')) preview();
}

/** A press on the next card takes the focus from this one, and must not end that card's preview. */
function onBlur(): void {
  if (scene.turn.preview === ownPreview) scene.turn.endPreview();
}
</script>

<template>
  <button
    type="button"
    class="card-button bare-button"
    :class="{ playable: isPlayable(), held: isHeld() }"
    :aria-pressed="isHeld() || undefined"
    data-roving
    @pointerdown="origin && scene.drag.start($event, origin)"
    @pointermove="onPointerMove"
    @pointerleave="scene.turn.endPreview()"
    @focus="onFocus"
    @blur="onBlur"
  >
    <slot />
  </button>
</template>

<style scoped>
.card-button[aria-disabled='true'] {
  cursor: default;
}

.card-button {
  touch-action: none;
}

/* A change of this restyles every shape of the card, so a screen without touch is spared it. */
@media (any-pointer: coarse) {
  .card-button:not(.playable) {
    touch-action: manipulation;
  }
}

.card-button :deep(.playing-card) {
  transition: transform 0.12s;
}

.held :deep(.playing-card),
.playable:focus-visible :deep(.playing-card) {
  transform: translateY(-0.35rem);
}

.held :deep(.playing-card) {
  outline: 0.2rem solid var(--brass);
}

@media (hover: hover) {
  .playable:hover :deep(.playing-card) {
    transform: translateY(-0.35rem);
  }
}
</style>
