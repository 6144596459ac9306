/** The world's parts of the lobby, the fight and the results screen. */
export { ChampionVoice } from './champion-voice.tsx';
export { EchoPicker } from './echo-picker.tsx';
export { RiftChoice } from './rift-choice.tsx';
export { RunGains } from './run-gains.tsx';
export { SquadPower } from './squad-power.tsx';
