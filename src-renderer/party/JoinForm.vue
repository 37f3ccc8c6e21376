<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue';
import { CODE_LENGTH, MAX_GUEST_NAME_LENGTH } from '@shared/party';
import { guestText } from '@shared/text/party';
import { ask } from '../bridge';
import { guestToken } from '../bridge/tokens';
import AppButton from '../components/AppButton.vue';
import GuestCard from './GuestCard.vue';
import { lastName } from './use-guest';

const { scanned, lapsed } = defineProps<{ scanned: string; lapsed?: boolean }>();

const name = ref(lastName.read() ?? '');
const code = ref(scanned);
const problem = ref('');
const joining = ref(false);

const nameInput = useTemplateRef('nameInput');
const codeInput = useTemplateRef('codeInput');
onMounted(() => (code.value ? nameInput : codeInput).value?.focus());

watch(name, (typed) => lastName.write(typed));
watch(
  () => scanned,
  (fresh) => fresh && ([code.value, problem.value] = [fresh, '']),
);

/** A pasted code may come with spaces, or with the whole address before it. */
function tidyCode(): void {
  code.value = code.value.replace(/^.*\/|[^a-z]/gi, '').slice(0, CODE_LENGTH);
  if (code.value.length === CODE_LENGTH) nameInput.value?.focus();
}

async function join(): Promise<void> {
  joining.value = true;
  // Plain http has no crypto.randomUUID.
  const nonce = crypto.getRandomValues(new BigUint64Array(2)).join('-');
  const joined = await ask('party.join', { name: name.value, code: code.value, nonce });
  joining.value = false;
  if (joined.ok) return guestToken.write(joined.value.token);
  problem.value = joined.error.message;
  (/name|rude/.test(joined.error.code) ? nameInput : codeInput).value?.select();
}
</script>

<template>
  <GuestCard :title="guestText.welcome">
    <template v-if="lapsed" #subtitle
      ><div role="status">{{ guestText.lapsed }}</div></template
    >
    <form @submit.prevent="join">
      <label>
        {{ guestText.code }}
        <input
          ref="codeInput"
          v-model="code"
          class="input code"
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="next"
          required
          @input="tidyCode"
        />
      </label>
      <label>
        {{ guestText.name }}
        <input
          ref="nameInput"
          v-model="name"
          class="input"
          :maxlength="MAX_GUEST_NAME_LENGTH"
          autocapitalize="words"
          autocomplete="given-name"
          enterkeyhint="go"
          required
        />
      </label>
      <p v-if="problem" role="alert">{{ problem }}</p>
      <AppButton type="submit" variant="primary" size="large" :disabled="joining">{{
        guestText.join
      }}</AppButton>
    </form>
  </GuestCard>
</template>

<style scoped>
form,
label {
  display: grid;
  text-align: start;
}

form {
  grid-template-columns: 7.2rem minmax(0, 1fr);
  gap: 0.9rem 0.7rem;
}

form > :not(label) {
  grid-column: 1 / -1;
}

label {
  gap: 0.3rem;
  font-weight: 600;
}

input {
  height: 3.2rem;
  font-size: 1.25rem;
}

.code {
  letter-spacing: 0.06em;
  text-align: center;
  text-transform: uppercase;
}

p {
  color: var(--bad);
  font-weight: 600;
}
</style>
