<!-- Messages for the room, one for each child. The first lies over the empty middle of the table's bar. -->
<template>
  <div class="notice-stack"><slot /></div>
</template>

<style scoped>
.notice-stack {
  position: fixed;
  inset: 0.15rem auto auto 14.5rem;
  z-index: 20;
  display: grid;
  justify-items: start;
  gap: 0.25rem;
  pointer-events: none;
}

.notice-stack > :slotted(*) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6rem;
  min-height: 2.65rem;
  padding: 0.15rem 0.5rem 0.15rem 0.9rem;
  border: 0.14rem solid var(--gold);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-weight: 600;
  pointer-events: auto;
  /* A phone that is only reloading is back before anyone needs to know. */
  animation: hold-back 0.8s step-end;
}

@media (max-width: 900px) {
  .notice-stack {
    inset: 3.2rem 0.5rem auto;
  }
}

@keyframes hold-back {
  from {
    visibility: hidden;
  }
}
</style>
