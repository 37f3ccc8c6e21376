<template>
  <svg viewBox="0 0 120 84" aria-hidden="true" fill="currentColor">
    <g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
      <path d="M50 64l-7 8-1 9M59 65l-3 8 1 8M68 65l3 8 4 8M77 63l8 8 5 9" stroke-width="3" />
      <path d="M42 60l-9 7-9-2M41 54l-8-4-4-9" stroke-width="5" />
    </g>
    <path d="M36 58c0-8 10-12 24-12s27 3 28 10-13 12-28 12-24-3-24-10z" />
    <circle cx="92" cy="51" r="8" />
    <circle cx="101" cy="40" r="7.2" />
    <circle cx="103" cy="27" r="6.5" />
    <circle cx="97" cy="16" r="6" />
    <circle cx="87" cy="10" r="5.4" />
    <path d="M82 7c-9-6-22 1-20 19 3-6 6-7 10-7 7 0 12-6 10-12z" />
    <path
      d="M27 64c-2-9-16-12-25-3l13 3-12 6c9 7 23 3 24-6zM30 43c6-7 0-20-12-21l5 12-12-6c-1 11 11 19 19 15z"
    />
    <g fill="none" stroke="var(--paper, #f7f1e1)" stroke-width="1.5" stroke-linecap="round">
      <path d="M55 49c3 5 3 11 0 16M65 49c3 5 3 11 0 16M75 50c3 4 3 10 0 14" />
    </g>
    <circle cx="44" cy="55" r="2.6" fill="var(--paper, #f7f1e1)" />
  </svg>
</template>
