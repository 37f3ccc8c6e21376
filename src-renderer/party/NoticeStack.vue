<!-- Messages under the table's bar, large enough for the whole room. Each child is one. -->
<template>
  <div class="notice-stack"><slot /></div>
</template>

<style scoped>
.notice-stack {
  position: fixed;
  inset: 3.3rem 1rem auto;
  z-index: 20;
  display: grid;
  justify-items: end;
  gap: 0.4rem;
  pointer-events: none;
}

.notice-stack > :slotted(*) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6rem;
  padding: 0.5rem 0.7rem 0.5rem 1rem;
  border: 0.14rem solid var(--gold);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-large);
  color: var(--ink);
  font-size: 1.1rem;
  font-weight: 600;
  pointer-events: auto;
  /* A phone that is only reloading is back before anyone needs to know. */
  animation: hold-back 0.8s step-end;
}

@keyframes hold-back {
  from {
    visibility: hidden;
  }
}
</style>
