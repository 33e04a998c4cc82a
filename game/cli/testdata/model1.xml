<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <TreeNodesModel>
    <Control ID="Selector">
      <MetadataFields>
        <Metadata description="Runs its children left to right until one succeeds. A guard on a child may take over from later children."/>
      </MetadataFields>
    </Control>
    <Control ID="SimpleParallel">
      <input_port name="finish" type="std::string" default="immediate">When the main child ends, immediate aborts the background and delayed lets it finish. One of: immediate, delayed.</input_port>
      <MetadataFields>
        <Metadata description="Runs a main child, and beside it a background child that restarts whenever it ends. The result is the main child's."/>
      </MetadataFields>
    </Control>
    <Control ID="WeightedRandom">
      <input_port name="weights" type="std::string" default="1">A number or a key for each child.</input_port>
      <input_port name="on_failure" type="std::string" default="fail">Whether to draw again, among the untried, when the child fails. One of: fail, redraw.</input_port>
      <MetadataFields>
        <Metadata description="Draws one child on entry, by weight, and returns its result. It fails if every weight is 0."/>
      </MetadataFields>
    </Control>
    <Control ID="Utility">
      <input_port name="margin" type="double" default="0">By more than how much a child must beat the running one to take over.</input_port>
      <MetadataFields>
        <Metadata description="Runs the child with the best _score, and the next best if that fails. A score of 0 or less never runs."/>
      </MetadataFields>
    </Control>
    <Decorator ID="When">
      <input_port name="test" type="std::string">An expression over keys. A comparison with an unset key is false.</input_port>
      <input_port name="aborts" type="std::string" default="none">self fails its branch when the test turns false; lower takes over from later branches when it turns true. One of: none, self, lower, both.</input_port>
      <input_port name="notify" type="std::string" default="result">value also restarts the branch when a key changes and the test still holds. One of: result, value.</input_port>
      <MetadataFields>
        <Metadata description="A guard: lets its branch in while a test on the blackboard holds, and can abort branches when the answer changes."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="Cooldown">
      <input_port name="ticks" type="int">How long it blocks, in ticks.</input_port>
      <input_port name="seconds" type="double">The same in seconds, in place of ticks.</input_port>
      <input_port name="deviation" type="double">The most by which the time is shorter or longer, at random, in the same unit.</input_port>
      <input_port name="tag" type="std::string">An agent's cooldowns with the same tag share one timer.</input_port>
      <input_port name="aborts" type="std::string" default="none">lower takes over from later branches when the time is up. One of: none, lower.</input_port>
      <MetadataFields>
        <Metadata description="Blocks its branch for a time after the branch is left, however it was left. It starts ready."/>
      </MetadataFields>
    </Decorator>
    <Action ID="ResetCooldown">
      <input_port name="tag" type="std::string">The tag of a Cooldown.</input_port>
      <MetadataFields>
        <Metadata description="Makes the cooldowns of a tag ready, and succeeds."/>
      </MetadataFields>
    </Action>
    <Decorator ID="TimeLimit">
      <input_port name="ticks" type="int">How long the branch may run, in ticks.</input_port>
      <input_port name="seconds" type="double">The same in seconds, in place of ticks.</input_port>
      <input_port name="deviation" type="double">The most by which the time is shorter or longer, at random, in the same unit.</input_port>
      <MetadataFields>
        <Metadata description="Aborts and fails its branch after a time."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="LoopWhile">
      <input_port name="test" type="std::string">An expression over keys, tried each time the child ends.</input_port>
      <MetadataFields>
        <Metadata description="Runs its child, then again for as long as a test holds, and returns the child's last result."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="Chance">
      <input_port name="probability" type="double">From 0, never, to 1, always.</input_port>
      <MetadataFields>
        <Metadata description="Lets its branch in with a probability. With no child it is a random condition."/>
      </MetadataFields>
    </Decorator>
    <Decorator ID="ForEach">
      <input_port name="in">The list: a key, or items parted by |.</input_port>
      <inout_port name="item">The key that gets each item. It is created if need be.</inout_port>
      <MetadataFields>
        <Metadata description="Runs its child for each item of a list, as that was on entry. It fails when the child does, and succeeds at the end of the list."/>
      </MetadataFields>
    </Decorator>
    <Action ID="PickBest">
      <input_port name="from">The list: a key, or items parted by |.</input_port>
      <inout_port name="into">The key that gets the best item. It is created if need be.</inout_port>
      <input_port name="where" type="std::string">A test that an item must pass. With none, all do.</input_port>
      <input_port name="score" type="std::string">A number for each item. The highest wins, even below 0, and of equals the first.</input_port>
      <input_port name="as" type="std::string" default="it">What the test and the score call the item.</input_port>
      <MetadataFields>
        <Metadata description="Writes to a key the item of a list that passes a test and has the highest score. If none passes, it unsets the key and fails."/>
      </MetadataFields>
    </Action>
    <SubTree ID="Slot">
      <input_port name="slot" type="std::string">The name by which the game plugs a tree in.</input_port>
      <MetadataFields>
        <Metadata description="Runs the tree that the game has plugged in for this agent, and fails while there is none. Keys are mapped as for a SubTree."/>
      </MetadataFields>
    </SubTree>
    <Action ID="Sow">
      <input_port name="crop"/>
      <input_port name="in"/>
      <input_port name="depth" type="double" default="1"/>
      <input_port name="from"/>
      <input_port name="by" type="std::string" default="hand">One of: hand, seed drill.</input_port>
      <input_port name="rows" type="int" default="1"/>
    </Action>
    <Action ID="Wait">
      <input_port name="until" type="std::string"/>
    </Action>
    <Action ID="On"/>
    <Decorator ID="Weather">
      <inout_port name="rain" type="bool" default="{=}"/>
      <input_port name="interval" type="int" default="1">Ticks between runs.</input_port>
      <input_port name="deviation" type="int" default="0">The most ticks by which a run comes early or late, at random.</input_port>
    </Decorator>
    <Control ID="Rota">
      <input_port name="days" type="std::string" default="1"/>
    </Control>
  </TreeNodesModel>
  <ThicketModel version="1" tick_rate="10">
    <Enum name="Crop" values="Oats;Rye"/>
    <Type name="Field" text_fields="3">
      <Field name="x" type="float"/>
      <Field name="y" type="float"/>
      <Field name="z" type="float"/>
    </Type>
    <Function name="ripe" params="Field" result="bool" pure="true"/>
    <Node ID="Selector" ranked="true"/>
    <Node ID="SimpleParallel">
      <Port name="finish" type="string" role="setting">
        <Choice value="immediate"/>
        <Choice value="delayed"/>
      </Port>
    </Node>
    <Node ID="WeightedRandom" weights="weights">
      <Port name="weights" type="float" role="per_child" min="0" max="1e+12"/>
      <Port name="on_failure" type="string" role="setting">
        <Choice value="fail"/>
        <Choice value="redraw"/>
      </Port>
    </Node>
    <Node ID="Utility" scores="true">
      <Port name="margin" type="float" min="0" max="1e+12"/>
    </Node>
    <Node ID="When">
      <Port name="test" type="string" role="expression" required="true"/>
      <Port name="aborts" type="string" role="setting">
        <Choice value="none"/>
        <Choice value="self"/>
        <Choice value="lower"/>
        <Choice value="both"/>
      </Port>
      <Port name="notify" type="string" role="setting">
        <Choice value="result"/>
        <Choice value="value"/>
      </Port>
    </Node>
    <Node ID="Cooldown">
      <Port name="ticks" type="int" required="true" min="0" max="2.147483647e+09"/>
      <Port name="seconds" type="float" min="0" max="3.1536e+07"/>
      <Port name="deviation" type="float" min="0" max="1.073741823e+09"/>
      <Port name="tag" type="string" role="setting"/>
      <Port name="aborts" type="string" role="setting">
        <Choice value="none"/>
        <Choice value="lower"/>
      </Port>
    </Node>
    <Node ID="ResetCooldown">
      <Port name="tag" type="string" role="setting" required="true"/>
    </Node>
    <Node ID="TimeLimit">
      <Port name="ticks" type="int" required="true" min="1" max="2.147483647e+09"/>
      <Port name="seconds" type="float" min="0" max="3.1536e+07"/>
      <Port name="deviation" type="float" min="0" max="1.073741823e+09"/>
    </Node>
    <Node ID="LoopWhile">
      <Port name="test" type="string" role="expression" required="true"/>
    </Node>
    <Node ID="Chance">
      <Port name="probability" type="float" required="true" min="0" max="1"/>
    </Node>
    <Node ID="ForEach">
      <Port name="in" type="any[]" required="true"/>
      <Port name="item" type="any" role="output"/>
    </Node>
    <Node ID="PickBest">
      <Port name="from" type="any[]" required="true"/>
      <Port name="into" type="any" role="output" required="true"/>
      <Port name="where" type="string" role="expression"/>
      <Port name="score" type="string" role="expression"/>
      <Port name="as" type="string" role="setting"/>
    </Node>
    <Node ID="Slot">
      <Port name="slot" type="string" role="setting" required="true"/>
    </Node>
    <Node ID="Sow">
      <Port name="crop" type="Crop" required="true"/>
      <Port name="in" type="Field[]"/>
      <Port name="depth" type="float" min="0.5" max="3"/>
      <Port name="from" type="vector"/>
      <Port name="by" type="string" role="setting">
        <Choice value="hand"/>
        <Choice value="seed drill"/>
      </Port>
      <Port name="rows" type="int" role="setting" min="1" max="9"/>
    </Node>
    <Node ID="Wait">
      <Port name="until" type="string" role="expression" required="true"/>
    </Node>
    <Node ID="Weather" service="true">
      <Port name="rain" type="bool" role="output"/>
      <Port name="interval" type="int" min="1" max="2.147483647e+09"/>
      <Port name="deviation" type="int" min="0" max="1.073741823e+09"/>
    </Node>
    <Node ID="Rota">
      <Port name="days" type="float" role="per_child" min="0" max="7"/>
    </Node>
  </ThicketModel>
</root>
