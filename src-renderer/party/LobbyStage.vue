<!-- The lobby's layout, for the host's screen. -->
<script setup lang="ts">
import type { HostParty } from '@shared/contract/party';
import InviteCard from './InviteCard.vue';
import './stage.css';

defineProps<{ party: HostParty }>();
</script>

<template>
  <div class="lobby" :data-game="party.plan.game" data-testid="lobby">
    <aside class="party-stage" :data-game="party.plan.game">
      <div class="corner"><slot name="corner" /></div>
      <InviteCard class="invite" :party />
      <slot name="help" />
    </aside>
    <main><slot /></main>
  </div>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(22rem, 31%) minmax(0, 1fr);
  height: 100%;
}

aside {
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0.7rem 1rem;
  overflow: auto;
}

.invite {
  align-self: center;
  font-size: clamp(1rem, 2.35vh, 1.45vw);
}

main {
  display: flex;
  flex-direction: column;
  gap: 1rem;
  padding: 1.1rem 1.75rem 1.25rem;
  overflow: auto;
}

@media (max-width: 900px) {
  .lobby {
    display: block;
    overflow: auto;
  }

  main {
    padding-inline: 1rem;
  }
}
</style>
