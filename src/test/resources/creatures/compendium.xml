<?xml version="1.0" encoding="UTF-8"?>
<compendium version="5">
  <spell><name>Spark</name><text>A spark.</text></spell>
  <monster>
    <name>Cinder Drake</name><size>L</size><type>dragon</type><alignment>neutral</alignment>
    <ac>16 (natural armor)</ac><hp>68 (8d10+24)</hp><speed>walk 30 ft., fly 60 ft.</speed>
    <str>18</str><dex>12</dex><con>16</con><int>6</int><wis>11</wis><cha>9</cha>
    <save>Dexterity 4</save><save>Con +6</save><vulnerable/><resist>cold, bludgeoning, piercing, and slashing from nonmagical attacks</resist><cr>5</cr>
    <trait><name>Source</name><text>Kiln, page 3</text></trait>
    <action><name>Breath</name><recharge>D5</recharge><text>The drake exhales fire in a 15-foot cone.</text><text/>
      <text>Each creature in that area must make a DC 14 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.</text></action>
    <action><name>Flare (Bonus Action)</name><text>The drake glows &amp; smokes.</text></action>
    <legendary><name>Legendary Actions (2/Turn)</name><recharge>2/TURN</recharge><text>It acts at the end of another's turn.</text></legendary>
    <legendary><name>Detect</name><text>The drake looks about.</text></legendary>
    <legendary category="lair"><name>Embers</name><text>Embers fall.</text></legendary>
  </monster>
  <player><name>Bram</name><level>3</level><ac>17</ac><hp>28</hp><speed>25 feet</speed><str>16</str><dex>9</dex><con>15</con><int>11</int><wis>13</wis><cha>14</cha></player>
</compendium>
