<?xml version="1.0" encoding="UTF-8"?>
<!--
  Makes the self-contained app with the JDK's own tools. "mvn -Pdist package" runs this file, and gives it the
  properties "target", "version", "heap", "compiler", "jdk.options" and "test.classpath".
  With the profile "installer" it goes on to that target.
-->
<project name="package" default="app" xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="sources" location="src/dist"/>
  <property name="work" location="${target}/dist-work"/>
  <property name="dist" location="${target}/dist"/>
  <property name="runtime" location="${work}/runtime"/>
  <!-- The app and all its libraries but JavaFX. -->
  <property name="module.jar" location="${work}/flashover.jar"/>

  <restrict id="javafx.jars">
    <path path="${test.classpath}"/>
    <name regex="javafx-\w+-[\d.]+-[\w-]+\.jar$"/>
  </restrict>
  <pathconvert property="javafx.path" refid="javafx.jars"/>

  <condition property="windows"><os family="windows"/></condition>
  <condition property="mac"><os family="mac"/></condition>
  <condition property="linux"><os name="Linux"/></condition>

  <property name="options" value="${heap} -XX:-UsePerfData ${compiler} --enable-native-access=javafx.graphics ${jdk.options}"/>

  <property name="description" value="A game master's companion for fires, chases and fights"/>

  <!-- Runs one of the JDK's tools, and shows its output only if it fails. -->
  <macrodef name="jdk">
    <attribute name="tool"/>
    <attribute name="home" default="${java.home}"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <local name="status"/>
      <local name="output"/>
      <exec executable="@{home}/bin/@{tool}" outputproperty="output" resultproperty="status" timeout="600000">
        <arguments/>
      </exec>
      <fail message="@{tool} ended with status ${status}:${line.separator}${output}">
        <condition><isfailure code="${status}"/></condition>
      </fail>
    </sequential>
  </macrodef>

  <!--
    A class-data archive that covers a class path stops working when its jars are copied. One that covers only the
    runtime doesn't, so the app is linked into the runtime, as one module.
  -->
  <target name="module">
    <jdk tool="jdeps">
      <arg value="--module-path=${javafx.path}"/>
      <arg line="--ignore-missing-deps --multi-release base"/>
      <arg value="--generate-open-module=${work}"/>
      <arg file="${module.jar}"/>
    </jdk>
    <pathconvert property="descriptor"><fileset dir="${work}" includes="**/module-info.java"/></pathconvert>
    <jdk tool="javac">
      <arg value="--module-path=${javafx.path}"/>
      <arg value="--patch-module=flashover=${module.jar}"/>
      <arg value="-d"/><arg file="${work}"/>
      <arg file="${descriptor}"/>
    </jdk>
    <jdk tool="jar">
      <arg line="--update --main-class flashover.Main"/>
      <arg value="--file=${module.jar}"/>
      <arg value="-C"/><arg file="${work}"/><arg value="module-info.class"/>
    </jdk>
  </target>

  <target name="runtime" depends="module">
    <condition property="compression" value="zip-9" else="2"><javaversion atleast="21"/></condition>
    <jdk tool="jlink">
      <arg value="--module-path=${module.jar}${path.separator}${javafx.path}"/>
      <arg line="--add-modules=flashover --compress=${compression} --no-header-files --no-man-pages"/>
      <arg value="--output=${runtime}"/>
    </jdk>
    <!-- JavaFX looks here for its native libraries. Otherwise it would unpack them into the user's home. -->
    <condition property="natives" value="bin/javafx" else="lib"><isset property="windows"/></condition>
    <unzip dest="${runtime}/${natives}">
      <resources refid="javafx.jars"/>
      <patternset includes="*.so *.dll *.dylib"/>
    </unzip>
    <copy todir="${runtime}/legal/flashover"><fileset dir="${target}/classes/META-INF/licences"/></copy>
  </target>

  <!-- Runs one command on the new runtime, and lists the classes that it loads. -->
  <macrodef name="flashover-cli">
    <attribute name="command"/>
    <element name="rest" implicit="true"/>
    <sequential>
      <jdk tool="java" home="${runtime}">
        <arg value="-XX:DumpLoadedClassList=${work}/@{command}.classes"/>
        <arg line="-m flashover @{command}"/>
        <arg value="--home=${work}/user/Flashover"/>
        <rest/>
      </jdk>
    </sequential>
  </macrodef>

  <!-- Every build records afresh which classes a start loads, so the list can't go stale. -->
  <target name="class-list" depends="runtime">
    <property name="slot" location="${work}/user/Flashover/encounters/tavern"/>
    <mkdir dir="${slot}"/>
    <flashover-cli command="play">
      <arg file="src/main/resources/flashover/scenes/tavern.json"/>
      <arg value="--save=${slot}/encounter.json"/>
    </flashover-cli>
    <flashover-cli command="show"><arg file="${slot}/encounter.json"/></flashover-cli>
    <flashover-cli command="forecast"><arg file="${slot}/encounter.json"/><arg value="--runs=10"/></flashover-cli>

    <!-- The window runs on the tests' class path, which has Monocle to stand in for a display. -->
    <jdk tool="javac">
      <arg value="-proc:none"/>
      <arg value="-cp"/><arg path="${test.classpath}"/>
      <arg value="-d"/><arg file="${work}/training"/>
      <arg file="${sources}/TrainingRun.java"/>
    </jdk>
    <java classname="TrainingRun" fork="true" jvm="${java.home}/bin/java" timeout="180000"
          output="${work}/window.log" resultproperty="window.status">
      <classpath location="${work}/training"/>
      <classpath path="${test.classpath}"/>
      <jvmarg value="-XX:DumpLoadedClassList=${work}/window.classes"/>
      <jvmarg line="${compiler} ${jdk.options}"/>
      <sysproperty key="user.home" file="${work}/user"/>
    </java>
    <condition property="window.failed"><isfailure code="${window.status}"/></condition>
    <echo if:set="window.failed" level="warning"
          message="The training run stopped early, so the app will start more slowly. See ${work}/window.log"/>

    <!-- Java 17 crashes on a line that is listed twice. Each run numbers its lines afresh, and the numbers are optional. -->
    <concat destfile="${work}/classes.txt" fixlastline="true">
      <union>
        <tokens>
          <concat fixlastline="true">
            <fileset dir="${work}" includes="*.classes"/>
            <filterchain><replaceregex pattern=" id: \d+" replace=""/></filterchain>
          </concat>
        </tokens>
      </union>
    </concat>
    <!-- A real window also loads JavaFX's classes for the system's windows and graphics card. -->
    <pathconvert property="system.classes" pathsep="${line.separator}" dirsep="/">
      <restrict>
        <archives><zips><resources refid="javafx.jars"/></zips></archives>
        <name regex="^com/sun/(glass/ui/(gtk|mac|win)|prism/(es2|d3d|ps|impl/ps))/.*\.class$"/>
      </restrict>
      <regexpmapper from="(com/sun/.*)\.class$" to="\1" handledirsep="true"/>
    </pathconvert>
    <echo file="${work}/classes.txt" append="true" message="${system.classes}${line.separator}"/>
  </target>

  <target name="class-data-archive" depends="class-list">
    <jdk tool="java" home="${runtime}">
      <arg line="-Xshare:dump -XX:+UseSerialGC -Xmx256m"/>
      <arg value="-XX:SharedClassListFile=${work}/classes.txt"/>
    </jdk>
  </target>

  <target name="app-image" depends="class-data-archive">
    <condition property="icon" value="flashover.ico"><isset property="windows"/></condition>
    <condition property="icon" value="flashover.icns" else="flashover.png"><isset property="mac"/></condition>
    <!-- macOS refuses a version that begins with 0, so there 0.2.0 becomes 2.0. -->
    <condition property="refused.prefix" value="^0\." else="^"><isset property="mac"/></condition>
    <loadresource property="app.version">
      <string value="${version}"/>
      <filterchain><replaceregex pattern="${refused.prefix}" replace=""/></filterchain>
    </loadresource>
    <jdk tool="jpackage">
      <arg line="--type app-image --name Flashover --app-version ${app.version} --module flashover/flashover.Main"/>
      <arg value="--runtime-image"/><arg file="${runtime}"/>
      <arg value="--icon"/><arg file="${sources}/${icon}"/>
      <arg value="--java-options"/><arg value="${options}"/>
      <arg value="--vendor"/><arg value="Flashover"/>
      <arg value="--description"/><arg value="${description}"/>
      <arg unless:set="linux" value="--add-launcher"/>
      <arg unless:set="linux" value="flashover-cli=${sources}/console.properties"/>
      <arg value="--dest"/><arg file="${dist}"/>
    </jdk>
  </target>

  <!-- At every start, jpackage's launcher for Linux has rpm and dpkg search their records, which takes a tenth of a second. -->
  <target name="linux-launchers" depends="app-image" if="linux">
    <property name="app" location="${dist}/Flashover"/>
    <copy file="${sources}/launcher.sh" tofile="${app}/bin/Flashover" overwrite="true">
      <filterset><filter token="OPTIONS" value="${options}"/></filterset>
    </copy>
    <copy file="${app}/bin/Flashover" tofile="${app}/bin/flashover-cli" overwrite="true"/>
    <!-- The process goes by this name. -->
    <copy file="${app}/lib/runtime/bin/java" tofile="${app}/lib/runtime/bin/Flashover"/>
    <chmod dir="${app}" includes="bin/* lib/runtime/bin/Flashover" perm="755"/>
    <!-- Only jpackage's launchers read these settings, so an edit to them would do nothing. -->
    <delete><fileset dir="${app}/lib" includes="app/*.cfg"/></delete>
  </target>

  <!-- Under its own name it could be copied over the user's Flashover folder, and later be deleted with their games in it. -->
  <target name="app" depends="app-image, linux-launchers" unless="mac">
    <move file="${dist}/Flashover" tofile="${dist}/Flashover-app"/>
  </target>

  <!-- None of the three asks for a folder, so none can be installed into the one that holds the user's games. -->
  <target name="installer" depends="app">
    <condition property="image" value="Flashover.app" else="Flashover-app"><isset property="mac"/></condition>
    <jdk tool="jpackage">
      <arg line="--name Flashover --vendor Flashover --app-version ${app.version}"/>
      <arg value="--description"/><arg value="${description}"/>
      <arg value="--app-image"/><arg file="${dist}/${image}"/>
      <arg value="--icon"/><arg file="${sources}/${icon}"/>
      <arg value="--dest"/><arg file="${work}/installer"/>
      <!-- Windows replaces an older version only if it has the same UUID, so never change it. -->
      <arg if:set="windows" line="--type msi --win-upgrade-uuid 682f89e9-768d-4b4b-9436-f64f70ab0417"/>
      <arg if:set="windows" line="--win-per-user-install --win-menu --win-menu-group Flashover --win-shortcut"/>
      <arg if:set="mac" line="--type dmg"/>
      <arg if:set="linux" line="--type deb --linux-shortcut --resource-dir"/>
      <arg if:set="linux" file="${sources}/deb"/>
    </jdk>
    <!-- jpackage's name for a .dmg has neither the true version nor the processor. -->
    <move todir="${dist}">
      <fileset dir="${work}/installer"/>
      <regexpmapper from="\.(\w+)$" to="Flashover-${version}-${os.arch}.\1"/>
    </move>
  </target>
</project>
