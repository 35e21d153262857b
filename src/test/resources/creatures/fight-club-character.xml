<pc version="5"><character>
  <name>Cora</name>
  <race><name>Dwarf</name><speed>25</speed><feat><name>Darkvision</name><text>You see in the dark within 60 feet.</text></feat>
    <mod><category>1</category><value>2</value></mod></race>
  <class><name>Fighter</name><level>4</level><proficiency>0</proficiency><proficiency>2</proficiency><proficiency>103</proficiency>
    <autolevel><level>20</level><feat><mod><category>1</category><value>4</value></mod></feat></autolevel></class>
  <class><name>Wizard</name><proficiency>3</proficiency></class>
  <item><name>Scale Mail</name><detail>Medium Armor</detail><type>2</type><slot>5</slot><ac>14</ac></item>
  <item><name>Shield</name><type>4</type><slot>4</slot><ac>2</ac></item>
  <item><name>Plate</name><detail>Heavy Armor</detail><type>3</type><ac>18</ac></item>
  <abilities>14,16,14,13,10,8,</abilities><hpMax>42</hpMax><hpCurrent>7</hpCurrent>
</character></pc>
