<?xml version="1.0" encoding="UTF-8"?>
<!-- A Utility runs whichever move scores best. Fighting tires it, until it naps. It never staggers: wounds that it has
     not yet avenged raise the score of Rampage, which takes over from anything once it leads by more than the margin. -->
<root BTCPP_format="4" thicket_format="1" main_tree_to_execute="Toad">
  <Enemy name="Toad" sprite="toad" health="150" speed="1.3" radius="19" sight="420" score="220"
         about="Lashes until it has to nap. Hit it too often, and it rampages."/>

  <Blackboard>
    <Key name="sees_player" type="bool" default="false"/>
    <Key name="distance" type="int"/>
    <Key name="last_seen" type="vector"/>
    <Key name="health" type="int" default="100"/>
    <Key name="staggered" type="bool" default="false"/>
    <Key name="wounds" type="int" default="0"/>
    <Key name="avenged" type="int" default="0"/>
    <Key name="tired" type="int" default="0"/>
  </Blackboard>

  <BehaviorTree ID="Toad">
    <Sense interval="6" deviation="2">
      <Feel interval="2" wounds="{wounds}">
        <Selector>
          <When name="Fight" test="sees_player" aborts="lower">
            <Utility margin="15">
              <Repeat name="Rampage" num_cycles="3" _score="3 * (wounds - avenged)" _behaviour="hyper-attack"
                      _onSuccess="avenged = wounds; tired = 90">
                <Sequence>
                  <MoveTo to="{last_seen}" within="110" pace="2.6"/>
                  <WindUp ticks="40" shape="spot" reach="54" lock="22" braced="true"/>
                  <Hit damage="14" push="7" lunge="11"/>
                </Sequence>
              </Repeat>
              <Sequence name="Tongue" _score="80 - distance / 4" _onSuccess="tired += 30">
                <WindUp ticks="38" shape="lane" reach="210" width="20" lock="16"/>
                <Lash damage="7"/>
                <Wait ticks="24" _behaviour="attack"/>
              </Sequence>
              <Recover name="Nap" ticks="150" _score="tired" _behaviour="idle" _onSuccess="tired = 0" _onHalted="tired = 0"/>
              <MoveTo name="Waddle" to="{last_seen}" _score="35"/>
            </Utility>
          </When>
          <Wander name="Prowl" scent="true" pace="0.9"/>
        </Selector>
      </Feel>
    </Sense>
  </BehaviorTree>
</root>
