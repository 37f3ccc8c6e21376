<!-- How to join: the QR code, the address and the room code. It is sized by its `font-size`. -->
<script setup lang="ts">
import { EyeOff, WifiOff } from 'lucide-vue-next';
import type { HostParty } from '@shared/contract/party';
import { hideText } from '@shared/text/family';
import { inviteText } from '@shared/text/party';
import QrCode from './QrCode.vue';

defineProps<{ party: HostParty }>();
</script>

<template>
  <section class="invite-card">
    <h2>{{ inviteText.heading }}</h2>
    <div v-if="party.codeHidden" class="no-code">
      <EyeOff aria-hidden="true" />
      {{ hideText.codeHidden }}
    </div>
    <template v-else-if="party.address">
      <QrCode class="qr" :text="`http://${party.address}:${party.port}/#/${party.code}`" />
      <p>
        {{ inviteText.orVisit }}
        <strong class="address" data-testid="party-address">{{ party.address }}:{{ party.port }}</strong>
      </p>
      <p>
        {{ inviteText.roomCode }}
        <strong class="code" data-testid="party-code">
          <span v-for="(letter, index) in party.code" :key="index">{{ letter }}</span>
        </strong>
      </p>
    </template>
    <div v-else class="no-code" role="alert">
      <WifiOff aria-hidden="true" />
      <strong>{{ inviteText.noNetwork }}</strong>
      {{ inviteText.noNetworkHint }}
    </div>
  </section>
</template>

<style scoped>
.invite-card,
p,
.no-code {
  display: grid;
  justify-items: center;
  gap: 0.8em;
  text-align: center;
}

h2 {
  font-size: 1.8em;
}

.qr {
  width: 15.5em;
  box-shadow: var(--shadow-large);
}

p {
  gap: 0.1em;
}

.address {
  font-size: 1.6em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.code {
  display: flex;
  gap: 0.14em;
  margin-top: 0.06em;
  font: 700 2.9em / 1.25 var(--font-display);
}

.code span {
  width: 1.2em;
  border-radius: 0.18em;
  background: var(--gold);
  box-shadow: 0 0.08em 0 #a87c14;
  color: #26201a;
  rotate: -2deg;
}

.code span:nth-child(even) {
  rotate: 2deg;
}

.no-code {
  max-width: 16em;
  padding-block: 2em;
  text-wrap: balance;
}

.no-code svg {
  font-size: 4em;
}
</style>
