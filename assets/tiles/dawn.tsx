<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dawn" tilewidth="16" tileheight="16" tilecount="304" columns="16">
 <image source="dawn.png" width="256" height="304" />
 <tile id="64" probability="0.5" />
 <tile id="65" probability="0.5" />
 <tile id="66" probability="0.5" />
 <tile id="67" probability="0.5" />
 <tile id="68" probability="0.3" />
 <tile id="69" probability="0.3" />
 <tile id="70" probability="0.12" />
 <tile id="71" probability="0.12" />
 <tile id="72" probability="0.01" />
 <tile id="73" probability="0.01" />
 <tile id="74" probability="0.25" />
 <tile id="75" probability="0.25" />
 <tile id="76" probability="0.01" />
 <tile id="80">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup>
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup>
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup>
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup>
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="115">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="116">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="117">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="118">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="friction" type="float" value="0.1" />
  </properties>
 </tile>
 <tile id="140" type="one_way">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="141" type="one_way">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="142" type="one_way">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="143" type="one_way">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="144" type="hazard">
  <objectgroup>
   <object id="1" x="2" y="5" width="12" height="11" />
  </objectgroup>
 </tile>
 <tile id="145" type="hazard">
  <objectgroup>
   <object id="1" x="2" y="5" width="12" height="11" />
  </objectgroup>
 </tile>
 <tile id="146" type="deadly">
  <objectgroup>
   <object id="1" x="2" y="6" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="148" type="spawn">
  <properties>
   <property name="stand_in" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149" type="goal">
  <properties>
   <property name="stand_in" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150" type="checkpoint">
  <properties>
   <property name="stand_in" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151" type="gem">
  <properties>
   <property name="stand_in" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152" type="spring">
  <properties>
   <property name="stand_in" type="bool" value="true" />
   <property name="throw" type="float" value="192.0" />
  </properties>
 </tile>
 <tile id="153" type="sign">
  <properties>
   <property name="stand_in" type="bool" value="true" />
   <property name="text" type="string" value="" />
  </properties>
 </tile>
 <tile id="154" type="hazard">
  <properties>
   <property name="stand_in" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155" type="gate">
  <properties>
   <property name="stand_in" type="bool" value="true" />
   <property name="preset" type="string" value="" />
   <property name="set" type="string" value="" />
  </properties>
 </tile>
 <tile id="156" type="refill">
  <properties>
   <property name="stand_in" type="bool" value="true" />
   <property name="back" type="float" value="2.0" />
  </properties>
 </tile>
 <tile id="157" type="critter">
  <properties>
   <property name="stand_in" type="bool" value="true" />
   <property name="throw" type="float" value="128.0" />
  </properties>
 </tile>
 <tile id="188" type="crumble">
  <properties>
   <property name="stand_in" type="bool" value="true" />
   <property name="delay" type="float" value="0.5" />
   <property name="back" type="float" value="2.5" />
  </properties>
 </tile>
 <tile id="189" type="cracked">
  <properties>
   <property name="stand_in" type="bool" value="true" />
   <property name="strength" type="float" value="1.5" />
  </properties>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="240" />
   <frame tileid="231" duration="240" />
   <frame tileid="232" duration="240" />
   <frame tileid="233" duration="240" />
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="240" />
   <frame tileid="235" duration="240" />
   <frame tileid="236" duration="240" />
   <frame tileid="237" duration="240" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Rock" type="mixed" tile="0">
   <wangcolor name="Rock" color="#d17f4c" tile="0" probability="1" />
   <wangtile tileid="0" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="4" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="6" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="8" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="9" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="10" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="11" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="16" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="18" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="21" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="22" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="23" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="24" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="26" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="27" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="28" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="29" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="30" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="31" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="32" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="33" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="35" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="36" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="37" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="38" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="39" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="40" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="42" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="43" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="44" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="45" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="46" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="47" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="48" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="50" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="51" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="52" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="53" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="54" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="55" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="56" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="57" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="58" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="60" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="61" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="62" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="63" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="71" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="72" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="73" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="74" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Ice" type="edge" tile="124">
   <wangcolor name="Ice" color="#8cf0dc" tile="124" probability="1" />
   <wangtile tileid="124" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="125" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="126" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="127" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="Ledge" type="edge" tile="140">
   <wangcolor name="Ledge" color="#ffd23f" tile="140" probability="1" />
   <wangtile tileid="140" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="141" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="142" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="143" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="Back wall" type="edge" tile="176">
   <wangcolor name="Back wall" color="#9a5fe0" tile="176" probability="1" />
   <wangtile tileid="176" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="177" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="178" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="179" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="180" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="192" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="193" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="194" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="195" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="196" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="208" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="209" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="210" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="211" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="212" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="224" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="225" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="226" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="227" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="228" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
