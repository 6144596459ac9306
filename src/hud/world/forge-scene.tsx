import type { JSX } from 'preact';
import type { Forge } from '../../sim/world/forge.ts';

const FLAME = 'M0 0C-26-4-24-30-12-44-12-34-7-32-5-34-9-52 2-64 8-72 6-54 26-42 22-20 20-6 10-1 0 0Z';
const SPARKS = [-46, -28, -13, 4, 19, 33, 50];

/** The hall. Its fire grows with the forge, and it hangs one banner for each level of the guild. */
export function ForgeScene({ forge: { level, guildLevel } }: { forge: Forge }): JSX.Element {
  const blaze = 0.62 + level * 0.13;
  return (
    <svg class="world-scene" viewBox="-200 0 400 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <defs>
        <radialGradient id="world-heat">
          <stop stop-color="#ff9a3c" stop-opacity={0.75} />
          <stop offset={1} stop-color="#ff5a1f" stop-opacity={0} />
        </radialGradient>
        <pattern id="world-bricks" width={36} height={24} patternUnits="userSpaceOnUse">
          <path d="M0 0H36M0 12H36M0 0V12M18 12V24" stroke="#0b0a12" stroke-width={1.4} />
        </pattern>
      </defs>
      <rect x={-200} width={400} height={150} fill="#1a1622" />
      <ellipse cy={110} rx={130 + level * 24} ry={90 + level * 10} fill="url(#world-heat)" />
      <rect x={-200} width={400} height={150} fill="url(#world-bricks)" opacity={0.55} />
      {Array.from({ length: guildLevel }, (_, index) => (
        <g key={index} transform={`translate(${(index % 2 ? 1 : -1) * (84 + (index >> 1) * 25)} 0)`}>
          <path d={`M-9 0H9V${74 - (index >> 1) * 7}l-9-8-9 8Z`} fill="#46318a" stroke="#0b0a12" />
          <path d="M0 20l5 9-5 9-5-9Z" fill="#f0c36a" />
        </g>
      ))}
      <path d="M-54 134V76a54 54 0 0 1 108 0V134Z" fill="#190b08" stroke="#4a3a3c" stroke-width={13} />
      <path
        d="M-54 134V76a54 54 0 0 1 108 0V134"
        fill="none"
        stroke="#0b0a12"
        stroke-width={13}
        stroke-dasharray="1.5 15"
      />
      <g transform={`translate(0 128) scale(${blaze * 1.5} ${blaze * 1.15})`}>
        <path class="world-flame" d={FLAME} fill="#e2481c" />
        <g transform="scale(-.72 .72)">
          <path class="world-flame" d={FLAME} fill="#ffa132" />
        </g>
        <path d={FLAME} transform="scale(.42)" fill="#fff0b8" />
      </g>
      {SPARKS.map((x, index) => (
        <circle
          key={x}
          class="world-spark"
          cx={x}
          cy={104}
          r={1}
          fill="#ffd98a"
          style={{ animationDelay: `${-index * 1.7}s` }}
        />
      ))}
      <path d="M-200 134H200V150H-200Z" fill="#0f0d16" />
      <path
        d="M-52 106H38V115Q14 115 13 126L27 138V143H-23V138L-9 126Q-10 118-24 117-44 115-52 106Z"
        fill="#2a2733"
        stroke="#08070c"
      />
      <path d="M-52 106H38" stroke="#ffcf8a" stroke-width={1.2} />
    </svg>
  );
}
