<?xml version="1.0" encoding="UTF-8"?>
<Trial kind="sabotage" title="The vain ogre">
  <Brief>Sprout cannot win this fight, and you cannot help it. But you may move one branch of the ogre's mind.</Brief>
  <Goal>Make the ogre lose.</Goal>
  <Hint>Some of its branches never get to run. Read their tests: when would each be true?</Hint>
  <Hint>Order matters only between branches whose tests are true at the same time. What is true once Sprout has landed a
    jab?</Hint>
  <Hint>Move Fuss in front of Smash.</Hint>
  <Moral>A tree is its priorities. The same branches in another order are another creature.</Moral>
  <Edits most="1" of="order"/>
  <Par nodes="15" seconds="15"/>

  <Arena>
    ##############
    #............#
    #.#........#.#
    #............#
    #.s.......o..#
    #............#
    #.#........#.#
    #............#
    ##############
  </Arena>
  <Cast mark="s" kind="sprout" ally="true"/>
  <Cast mark="o" kind="ogre"/>

  <Lose says="Sprout was smashed.">
    <Gone who="sprout"/>
  </Lose>
  <Win says="The ogre wailed over its scratches to the very end.">
    <Gone who="ogre"/>
  </Win>
  <Clock seconds="25" says="Time is up, and the ogre still stands."/>

  <Mind id="ogre">
    <Enemy name="Ogre" sprite="charger" health="300" speed="1.6" radius="22" sight="900"/>
    <Blackboard>
      <Key name="sees_foe" type="bool"/>
      <Key name="distance" type="int"/>
      <Key name="danger" type="bool"/>
      <Key name="health" type="int"/>
    </Blackboard>
    <Starter>
      <Senses>
        <Selector>
          <When name="Smash" test="distance &lt; 40" aborts="lower">
            <Sequence>
              <WindUp ticks="26" reach="60" width="160" lock="4"/>
              <Hit damage="30" push="2"/>
              <Recover ticks="16"/>
            </Sequence>
          </When>
          <When name="Hunt" test="distance &gt;= 40" aborts="both">
            <Track/>
          </When>
          <When name="Preen" test="sees_foe == false" aborts="both">
            <LookAround/>
          </When>
          <When name="Flinch" test="danger" aborts="lower">
            <Retreat ticks="12" pace="2.5"/>
          </When>
          <When name="Fuss" test="health &lt; 100" aborts="lower">
            <Call name="Wail" ticks="60"/>
          </When>
        </Selector>
      </Senses>
    </Starter>
    <Solution>
      <Senses>
        <Selector>
          <When name="Fuss" test="health &lt; 100" aborts="lower">
            <Call name="Wail" ticks="60"/>
          </When>
          <When name="Smash" test="distance &lt; 40" aborts="lower">
            <Sequence>
              <WindUp ticks="26" reach="60" width="160" lock="4"/>
              <Hit damage="30" push="2"/>
              <Recover ticks="16"/>
            </Sequence>
          </When>
          <When name="Hunt" test="distance &gt;= 40" aborts="both">
            <Track/>
          </When>
          <When name="Preen" test="sees_foe == false" aborts="both">
            <LookAround/>
          </When>
          <When name="Flinch" test="danger" aborts="lower">
            <Retreat ticks="12" pace="2.5"/>
          </When>
        </Selector>
      </Senses>
    </Solution>
    <Fails name="flinch first">
      <Senses>
        <Selector>
          <When name="Flinch" test="danger" aborts="lower">
            <Retreat ticks="12" pace="2.5"/>
          </When>
          <When name="Smash" test="distance &lt; 40" aborts="lower">
            <Sequence>
              <WindUp ticks="26" reach="60" width="160" lock="4"/>
              <Hit damage="30" push="2"/>
              <Recover ticks="16"/>
            </Sequence>
          </When>
          <When name="Hunt" test="distance &gt;= 40" aborts="both">
            <Track/>
          </When>
          <When name="Preen" test="sees_foe == false" aborts="both">
            <LookAround/>
          </When>
          <When name="Fuss" test="health &lt; 100" aborts="lower">
            <Call name="Wail" ticks="60"/>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="preen first">
      <Senses>
        <Selector>
          <When name="Preen" test="sees_foe == false" aborts="both">
            <LookAround/>
          </When>
          <When name="Smash" test="distance &lt; 40" aborts="lower">
            <Sequence>
              <WindUp ticks="26" reach="60" width="160" lock="4"/>
              <Hit damage="30" push="2"/>
              <Recover ticks="16"/>
            </Sequence>
          </When>
          <When name="Hunt" test="distance &gt;= 40" aborts="both">
            <Track/>
          </When>
          <When name="Flinch" test="danger" aborts="lower">
            <Retreat ticks="12" pace="2.5"/>
          </When>
          <When name="Fuss" test="health &lt; 100" aborts="lower">
            <Call name="Wail" ticks="60"/>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="hunt first">
      <Senses>
        <Selector>
          <When name="Hunt" test="distance &gt;= 40" aborts="both">
            <Track/>
          </When>
          <When name="Smash" test="distance &lt; 40" aborts="lower">
            <Sequence>
              <WindUp ticks="26" reach="60" width="160" lock="4"/>
              <Hit damage="30" push="2"/>
              <Recover ticks="16"/>
            </Sequence>
          </When>
          <When name="Preen" test="sees_foe == false" aborts="both">
            <LookAround/>
          </When>
          <When name="Flinch" test="danger" aborts="lower">
            <Retreat ticks="12" pace="2.5"/>
          </When>
          <When name="Fuss" test="health &lt; 100" aborts="lower">
            <Call name="Wail" ticks="60"/>
          </When>
        </Selector>
      </Senses>
    </Fails>
    <Fails name="delete Smash">
      <Senses>
        <Selector>
          <When name="Hunt" test="distance &gt;= 40" aborts="both">
            <Track/>
          </When>
          <When name="Preen" test="sees_foe == false" aborts="both">
            <LookAround/>
          </When>
          <When name="Flinch" test="danger" aborts="lower">
            <Retreat ticks="12" pace="2.5"/>
          </When>
          <When name="Fuss" test="health &lt; 100" aborts="lower">
            <Call name="Wail" ticks="60"/>
          </When>
        </Selector>
      </Senses>
    </Fails>
  </Mind>

  <Creature id="sprout">
    <Enemy name="Sprout" sprite="sprout" health="100" speed="2.4" radius="13" sight="900"/>
    <Tree>
      <Sequence name="Fight">
        <Chase/>
        <Attack/>
      </Sequence>
    </Tree>
  </Creature>
</Trial>
