<?xml version="1.0" encoding="UTF-8"?>
<Lessons>
  <Lesson id="sequence" title="Sequence and Selector" shows="Trace">
    <Text>Every node answers success, failure or running. A Sequence (the arrow) runs its children in order until one
      fails. A Selector (the question mark) tries them in order until one succeeds. Trace lists each step.</Text>
    <Try>Walk up to the grunt, so that "In reach?" succeeds.</Try>
    <Done>The condition succeeded, so the Sequence went on to the blow, and the Selector never got as far as Rest.</Done>
    <Actor tree="sequence" post="1"/>
    <Goal tree="sequence"><Running>Swing</Running></Goal>
  </Lesson>
  <Lesson id="decorators" title="Decorators">
    <Text>A decorator sits on a branch and decides whether it may run. A "When" lets it in if a test holds. A Cooldown
      shuts it for a time after each use. A refused branch counts as failed, so the Selector tries the next.</Text>
    <Try>Stay beside the grunt until it has slammed, and see what it does next.</Try>
    <Done>The Cooldown refused Slam, so it fell back to Swipe. The Cooldown's bar shows how long it stays shut.</Done>
    <Actor tree="decorators" post="1"/>
    <Goal tree="decorators" cooling="true"><Running>Swipe</Running></Goal>
  </Lesson>
  <Lesson id="blackboard" title="Blackboard and services">
    <Text>A tree does not look at the world. It reads its blackboard, the list under Keys. A service, here Sense, runs every
      few ticks to keep the keys current. What it leaves alone, the enemy remembers.</Text>
    <Try>Let the grunt see you, then hide behind the hedge.</Try>
    <Done>Sense set sees_player to false, but last_seen kept its value, so the grunt went to look there.</Done>
    <Actor tree="blackboard" post="1"/>
    <Goal tree="blackboard"><Running>Look there</Running><Clear>sees_player</Clear><Set>last_seen</Set></Goal>
  </Lesson>
  <Lesson id="aborts" title="Observer aborts" shows="Sleepers" tab="Sleepers">
    <Text>A guard is normally asked only when the tree reaches it. With aborts="lower" it watches its keys, and takes
      over from a later branch the moment its test turns true. These two sleepers differ in that alone.</Text>
    <Try>Walk out where both sleepers can see you.</Try>
    <Done>The light sleeper's guard aborted its Nap. The other's test turned true as well, but nothing asked it.</Done>
    <Actor tree="light-sleeper" post="2"/>
    <Actor tree="heavy-sleeper" post="3"/>
    <Goal tree="light-sleeper"><Aborted>Nap</Aborted><Running>Chase</Running></Goal>
    <Goal tree="heavy-sleeper">
      <Set>sees_player</Set><Running>Nap</Running>
      <While tree="light-sleeper"><Running>Chase</Running></While>
    </Goal>
  </Lesson>
  <Lesson id="parallel" title="Simple Parallel">
    <Text>A SimpleParallel runs two branches at once. The first is the main one, and gives the result. The second runs
      in the background, and starts again whenever it ends. This archer strafes while it shoots.</Text>
    <Try>See both branches light up, then catch the archer and hit it.</Try>
    <Done>Hurt aborted the SimpleParallel, and that ended both of its branches together.</Done>
    <Actor tree="parallel" post="1"/>
    <Goal tree="parallel">
      <Running>Hurt</Running><Aborted>Skirmish</Aborted><Aborted>Shoot</Aborted><Aborted>Strafe</Aborted>
    </Goal>
  </Lesson>
  <Lesson id="weights" title="Weighted Random" tab="Weights">
    <Text>A WeightedRandom, here Strike in the Tree, draws one child each time it is entered. The weights are the odds, and a change counts from
      the next draw. A few draws can stray far from the odds, but over many they even out.</Text>
    <Try>Under Weights, raise Hyper-attack to 90%. Then stand beside the grunt.</Try>
    <Done>With the new odds, Strike drew Hyper-attack. One number made this a different enemy.</Done>
    <Actor tree="weights" post="1"/>
    <Goal tree="weights" percent="89.5"><Running>Hyper-attack</Running></Goal>
  </Lesson>
  <Lesson id="subtrees" title="Subtrees">
    <Text>A subtree is a tree used as a node. Each use has its own state, and can be given its own values. This grunt
      uses one subtree, Blow, twice: as a Jab, and with a longer reach as a Sweep.</Text>
    <Try>Let the grunt Jab. Then wound it to half its health, and stay close.</Try>
    <Done>The same three nodes ran as a Jab and as a Sweep, each with its own reach. Mend Blow, and both are mended.</Done>
    <Actor tree="subtrees" post="1"/>
    <Goal tree="subtrees"><Running>Jab</Running><Running>Recover</Running></Goal>
    <Goal tree="subtrees"><Running>Sweep</Running><Running>Recover</Running></Goal>
  </Lesson>
  <Lesson id="machine" title="State machine or tree?" shows="Machine" tab="Machine">
    <Text>These two fight alike. One is a finite-state Machine, in which each state lists its ways out. The other is a
      Tree, in which the order of the branches is all there is to it.</Text>
    <Try>Add hyper-attack to both, and let each use it on you.</Try>
    <Done>The machine needed six more transitions, in and out of every state. The tree needed one branch.</Done>
    <Switch>Add hyper-attack</Switch>
    <Actor tree="tree" post="3"/>
    <Actor tree="machine" post="2"/>
    <Goal tree="tree" behaviour="hyper-attack"/>
    <Goal tree="machine" behaviour="hyper-attack"/>
  </Lesson>
  <Lesson id="edit" title="Edit a mind">
    <Text>This grunt has three branches: Strike, Chase and Rest. Its file also holds a Hyper-attack subtree that nothing
      uses. In the inspector you can change a tree while it fights, and undo every edit.</Text>
    <Try>In Inspect, choose the Strike card, then + to add Hyper-attack. Close it, and meet the grunt.</Try>
    <Done>You changed a running mind. In the sandbox, the inspector saves and shares enemies of your own.</Done>
    <Actor tree="pupil" post="1"/>
    <Goal tree="pupil" behaviour="hyper-attack"/>
  </Lesson>
  <Lesson id="scores" title="Choosing by score" tab="Scores">
    <Text>A Utility works out a score for each child from the blackboard, and runs the best. It keeps watching the
      scores: another child takes over once it leads the running one by more than the margin.</Text>
    <Try>Walk up to the toad until Tongue has the best score, then hit it until Rage has.</Try>
    <Done>A short distance gave Tongue the best score, and wounds gave it to Rage. The Utility ran each while it led.</Done>
    <Actor tree="scores" post="1"/>
    <Goal tree="scores" best_by="distance"><Running>Tongue</Running></Goal>
    <Goal tree="scores" best_by="wounds"><Running>Rage</Running></Goal>
  </Lesson>
  <Lesson id="place" title="Choosing a place" shows="Pick" tab="Pick">
    <Text>A PickBest tries each item of a list, here the spots round the archer. Its "where" refuses those that cannot
      see you. Its "score" ranks the rest, and is highest 300 away from you. The arena marks them all.</Text>
    <Try>Peek out from behind the hedge, so that it still hides you from some of the spots.</Try>
    <Done>PickBest refused the spots that could not see you, and the archer walked to the best of the rest.</Done>
    <Actor tree="place" post="1"/>
    <Goal tree="place" reaches="spot"/>
  </Lesson>
</Lessons>
