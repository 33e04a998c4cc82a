<?xml version="1.0" encoding="UTF-8"?>
<Lessons>
  <Lesson id="sequence" title="Sequence and Selector" shows="Trace">
    <Text>Every node answers success, failure or running. A Sequence (the arrow) runs its children in order until one
      fails. A Selector (the question mark) tries them in order until one succeeds. The trace lists each step.</Text>
    <Try>Walk up to the grunt, so that "In reach?" succeeds.</Try>
    <Done>The condition succeeded, so the Sequence went on to the blow, and the Selector never got as far as Rest.</Done>
    <Actor tree="sequence" post="1"/>
    <Goal tree="sequence" node="Swing"/>
  </Lesson>
  <Lesson id="decorators" title="Decorators">
    <Text>A decorator sits on a branch and decides whether it may run. A "When" lets it in if a test holds. A Cooldown
      shuts it for a time after each use. A refused branch counts as failed, so the Selector tries the next.</Text>
    <Try>Stay beside the grunt until it has slammed, and see what it does next.</Try>
    <Done>The Cooldown refused Slam, so it fell back to Swipe. Watch the Cooldown's bar run down.</Done>
    <Actor tree="decorators" post="1"/>
    <Goal tree="decorators" node="Slam"/>
    <Goal tree="decorators" node="Swipe"/>
  </Lesson>
  <Lesson id="blackboard" title="Blackboard and services">
    <Text>A tree does not look at the world. It reads its blackboard, a list of keys. A service, here Sense, runs every
      few ticks to keep the keys current. What it leaves alone, the enemy remembers.</Text>
    <Try>Let the grunt see you, then hide behind the hedge.</Try>
    <Done>Sense set sees_player to false, but last_seen kept its value, so the grunt went to look there.</Done>
    <Actor tree="blackboard" post="1"/>
    <Goal tree="blackboard" node="Look there"/>
  </Lesson>
  <Lesson id="aborts" title="Observer aborts">
    <Text>A guard is normally asked only when the tree reaches it. With aborts="lower" it watches its keys, and takes
      over from a later branch the moment its test turns true. These two sleepers differ in that alone.</Text>
    <Try>Walk out where both sleepers can see you.</Try>
    <Done>The light sleeper's guard aborted its nap. The other's test is true as well (press Tab), but no one asks.</Done>
    <Actor tree="light-sleeper" post="2"/>
    <Actor tree="heavy-sleeper" post="3"/>
    <Goal tree="light-sleeper" node="Chase"/>
  </Lesson>
  <Lesson id="parallel" title="Simple Parallel">
    <Text>A SimpleParallel runs two branches at once. The first is the main one, and gives the result. The second runs
      in the background, and starts again whenever it ends. This archer strafes while it shoots.</Text>
    <Try>See both branches light up, then catch the archer and hit it.</Try>
    <Done>Hurt aborted the SimpleParallel, and that ended both of its branches together.</Done>
    <Actor tree="parallel" post="1"/>
    <Goal tree="parallel" node="Reel"/>
  </Lesson>
  <Lesson id="weights" title="Weighted Random" tab="Weights">
    <Text>A WeightedRandom draws one child each time it is entered. The weights are the odds, and a change counts from
      the next draw. A few draws can stray far from the odds. Many do not.</Text>
    <Try>Raise Hyper-attack to 90% with the buttons under the weights, then stand beside the grunt.</Try>
    <Done>The tree is the same, and so is every task in it. One number made this a different enemy.</Done>
    <Actor tree="weights" post="1"/>
    <Goal tree="weights" node="Hyper-attack" percent="90"/>
  </Lesson>
  <Lesson id="subtrees" title="Subtrees">
    <Text>A subtree is a tree used as a node. Each use has its own state, and can be given its own values. This grunt
      uses one subtree, Blow, twice: as a Jab, and with a longer reach as a Sweep.</Text>
    <Try>Wound the grunt to half its health, and stay close.</Try>
    <Done>The same three nodes ran with other values, and lit up in their own place. Mend Blow, and both are mended.</Done>
    <Actor tree="subtrees" post="1"/>
    <Goal tree="subtrees" node="Sweep"/>
  </Lesson>
  <Lesson id="machine" title="State machine or tree?" shows="Machine" tab="Machine">
    <Text>These two fight alike. One is a finite-state machine, in which each state lists its ways out. The other is a
      tree, in which the order of the branches is all there is to it.</Text>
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
    <Try>Press I, click the Strike card, then Add, and type "hyper" and Enter. Then go and meet the grunt.</Try>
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
    <Goal tree="scores" node="Tongue" best_by="distance"/>
    <Goal tree="scores" node="Rage" best_by="wounds"/>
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
