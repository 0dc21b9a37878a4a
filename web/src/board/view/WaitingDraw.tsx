import { takeDrawBack } from "../commands";
import type { Session } from "../session";
import { words } from "../words";

/** Above the rack, where no second tap on Draw can land. */
export function WaitingDraw({ session, ms }: { session: Session; ms: number }) {
  const { drawing, passing, takeBack } = words();
  return (
    <div class="waiting-draw" style={{ "--wait": `${ms}ms` }}>
      {session.props.poolEmpty ? passing : drawing}
      <button type="button" class="button primary" onClick={() => takeDrawBack(session)}>
        {takeBack}
      </button>
    </div>
  );
}
