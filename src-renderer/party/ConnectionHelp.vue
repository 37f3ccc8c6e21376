<!-- The choice of address, whether the code is on show, and what to try when nobody gets through. -->
<script setup lang="ts">
import { CircleHelp, Eye, EyeOff } from 'lucide-vue-next';
import { computed, onScopeDispose, ref } from 'vue';
import type { HostParty } from '@shared/contract/party';
import { hideText } from '@shared/text/family';
import { inviteText } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import AppSelect from '../components/AppSelect.vue';

const WORRY_AFTER_MS = 40_000;

const { party } = defineProps<{ party: HostParty }>();

const open = ref(false);
const longWait = ref(false);
const timer = setTimeout(() => (longWait.value = true), WORRY_AFTER_MS);
onScopeDispose(() => clearTimeout(timer));
const worried = computed(() => longWait.value && !party.reached);

const networks = computed(() =>
  party.addresses.map(({ kind, adapter, address }) => ({
    value: address,
    label: inviteText.networkChoice(kind, adapter, address),
  })),
);
</script>

<template>
  <div class="connection-help" aria-live="polite">
    <AppSelect
      v-if="party.address && networks.length > 1"
      :model-value="party.address"
      :label="inviteText.network"
      hide-label
      :options="networks"
      @update:model-value="attempt('party.address', { address: $event })"
    />
    <AppButton
      :variant="worried ? 'secondary' : 'ghost'"
      size="small"
      :icon="CircleHelp"
      @click="open = true"
    >
      {{ worried ? inviteText.nobodyYet : inviteText.trouble }}
    </AppButton>
    <AppButton
      variant="ghost"
      size="small"
      :icon="party.codeHidden ? Eye : EyeOff"
      @click="attempt('party.hideCode', { hidden: !party.codeHidden })"
    >
      {{ party.codeHidden ? hideText.showCode : hideText.hideCode }}
    </AppButton>
    <AppDialog v-model:open="open" :title="inviteText.helpTitle" wide>
      <ol>
        <li v-for="{ title, advice } in inviteText.help(party.port)" :key="title">
          <strong>{{ title }}</strong>
          <p>{{ advice }}</p>
        </li>
      </ol>
    </AppDialog>
  </div>
</template>

<style scoped>
.connection-help {
  display: grid;
  justify-items: center;
  gap: 0.3rem;
  margin-top: 0.5rem;
  font-size: 0.875rem;
}

ol {
  display: grid;
  gap: 0.9rem;
  padding-left: 1.4rem;
}
</style>
