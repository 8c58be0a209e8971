import { site } from 'virtual:site';
import { useId } from 'react';
import { useHydrated } from '../../ui/hydration';
import { visuallyHidden } from '../../ui/primitives.css';
import { Switch } from '../../ui/Switch';
import { useClassroom } from '../../visit/classroom';
import { HoldButton, HoldSwitch } from './Hold';
import { MuteButton } from './MuteButton';
import { useAttackMode, useSecurityAlert } from './preferences';
import { setSoundOn, unlockSound, useSoundOn } from './sound';
import * as css from './toggles.css';

const asksThirdParty = site.ipLookup !== 'demo' && !site.classroom;

export function Toggles({ place }: { place: keyof typeof css.toggles }) {
  const alert = useSecurityAlert();
  const attack = useAttackMode();
  const soundOn = useSoundOn();
  const noteId = useId();
  const describedBy = !useClassroom() && asksThirdParty ? noteId : undefined;
  const unlocking = (set: (on: boolean) => void) => (on: boolean) => {
    if (on) unlockSound();
    set(on);
  };
  return (
    <fieldset
      aria-label="Alertas de demostración"
      className={css.toggles[place]}
      disabled={!useHydrated()}
    >
      <Switch
        label={
          <span className={css.label}>
            <span lang="en">SEC ALERT</span> <span className={css.where}>en la portada</span>
          </span>
        }
        describedBy={describedBy}
        checked={alert.enabled}
        onChange={unlocking(alert.setEnabled)}
      />
      <Switch
        label={
          <>
            <span className={visuallyHidden}>Modo ataque: </span>
            <span lang="en" className={attack.enabled ? css.mode.attack : css.mode.secure}>
              {attack.enabled ? (
                <>
                  ATTACK MODE <span className={css.live}>LIVE</span>
                </>
              ) : (
                'SECURE MODE'
              )}
            </span>
          </>
        }
        describedBy={describedBy}
        checked={attack.enabled}
        onChange={unlocking(attack.setEnabled)}
      />
      {asksThirdParty && (
        <p id={noteId} className={css.note}>
          Al activarlos se consulta tu IP a un tercero.
        </p>
      )}
      <div className={css.options[place]}>
        {/* A button would close the menu. */}
        {place === 'menu' ? <HoldSwitch /> : <HoldButton />}
        <div className={css.sound}>
          {place === 'menu' ? (
            <Switch label="Sonido" checked={soundOn} onChange={setSoundOn} />
          ) : (
            <MuteButton />
          )}
        </div>
      </div>
    </fieldset>
  );
}
