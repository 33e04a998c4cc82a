<?xml version="1.0" encoding="UTF-8"?>
<!-- A run. Each group lists tree files, and arrives when the one before is nearly beaten. -->
<Waves>
  <Wave arena="clearing" title="Grunts" hint="The label over an enemy is the branch of its tree that is running. Hit it as it recovers from a blow, for double damage.">
    <Group>grunt</Group>
    <Group>grunt</Group>
    <Group>grunt grunt</Group>
    <Group>grunt grunt</Group>
  </Wave>
  <Wave arena="clearing" title="Loaded dice" hint="A WeightedRandom picks each blow. Change the odds under Weights, and watch the draws follow.">
    <Group>grunt grunt grunt</Group>
    <Group>grunt grunt grunt</Group>
    <Group>grunt grunt grunt grunt</Group>
  </Wave>
  <Wave arena="clearing" title="Archers" hint="An archer scores the spots round it, and strafes to the best as it aims. Its Flee has a Cooldown: catch it the second time.">
    <Group>archer</Group>
    <Group>archer grunt grunt</Group>
    <Group>archer archer grunt</Group>
    <Group>archer grunt grunt</Group>
  </Wave>
  <Wave arena="hedges" title="Chargers" hint="A rush ends only when something aborts it. A hedge makes that abort a long one.">
    <Group>charger</Group>
    <Group>charger grunt grunt</Group>
    <Group>charger archer grunt</Group>
    <Group>charger charger archer</Group>
  </Wave>
  <Wave arena="hedges" title="Sentries" hint="A sentry sees only in its cone, but hears a dash. Its alarm is a key that the others share.">
    <Group>sentry sentry</Group>
    <Group>sentry grunt grunt grunt</Group>
    <Group>sentry sentry archer archer</Group>
    <Group>sentry charger grunt grunt</Group>
    <Group>sentry sentry archer grunt</Group>
  </Wave>
  <Wave arena="hedges" title="The pack" hint="Hunters take turns through a shared key. Watch for the one whose label says My turn.">
    <Group>hunter hunter hunter</Group>
    <Group>hunter hunter hunter hunter charger</Group>
    <Group>hunter hunter hunter archer archer charger</Group>
    <Group>hunter hunter hunter hunter charger charger</Group>
  </Wave>
  <Wave arena="brambles" title="Healers" hint="Hide outranks Tend in a healer's tree. Get close, and it has to stop mending.">
    <Group>healer grunt grunt</Group>
    <Group>healer charger grunt archer</Group>
    <Group>healer healer charger charger archer archer</Group>
  </Wave>
  <Wave arena="brambles" title="Toads" hint="A toad does whatever scores best: watch its bars. Hit it as it naps, but stop before the red one wins.">
    <Group>toad</Group>
    <Group>archer archer archer toad</Group>
    <Group>hunter hunter hunter archer archer charger</Group>
    <Group>charger charger archer archer healer</Group>
  </Wave>
  <Wave arena="brambles" title="The whole thicket" hint="Three quick hits stagger all but a toad. Pause and step when it gets busy: every mind is open to you.">
    <Group>grunt grunt grunt grunt grunt grunt sentry</Group>
    <Group>hunter hunter hunter hunter charger healer</Group>
    <Group>charger charger archer archer grunt healer</Group>
    <Group>toad sentry hunter hunter archer</Group>
  </Wave>
  <Wave arena="hollow" title="Old Thorn" hint="It borrows the subtrees of the others, never plays a move twice running, and its weights follow its health.">
    <Group>boss</Group>
  </Wave>
</Waves>
