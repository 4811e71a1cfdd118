<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>eid.pace</groupId>
    <artifactId>pace-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pace-javame</artifactId>
  <description>A JSR 257 transport, an RMS store, a random source and a reader MIDlet.</description>

  <properties>
    <module.name>eid.pace.javame</module.name>
    <!-- CLDC has no annotations, no StringBuilder and no Constructor. On one slow core, priorities matter. -->
    <errorprone.exemptions>-Xep:MissingOverride:OFF -Xep:JdkObsolete:OFF -Xep:PatternMatchingInstanceof:OFF -Xep:ClassNewInstance:OFF -Xep:ThreadPriorityCheck:OFF</errorprone.exemptions>
    <midlet.name>${project.build.finalName}-midlet</midlet.name>
    <midlet.tools>${project.build.directory}/midlet-tools</midlet.tools>
    <jsr257.stubs>${project.basedir}/src/stubs/java</jsr257.stubs>
  </properties>

  <dependencies>
    <dependency>
      <groupId>eid.pace</groupId>
      <artifactId>pace-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- Only the build runs it, for the MIDlet's index of kernels. -->
      <groupId>eid.pace</groupId>
      <artifactId>kernel-generator</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- MIDP for the tests and for the lint pass. -->
      <groupId>org.microemu</groupId>
      <artifactId>microemulator</artifactId>
      <version>2.0.4</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- Brings the simulator, and makes the tests' seeds. -->
      <groupId>eid.pace</groupId>
      <artifactId>pace-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>copy-midlet-tools</id>
            <phase>initialize</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <stripVersion>true</stripVersion>
              <outputDirectory>${midlet.tools}</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.eclipse.jdt</groupId>
                  <artifactId>ecj</artifactId>
                  <version>3.38.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.microemu</groupId>
                  <artifactId>cldcapi11</artifactId>
                  <version>2.0.4</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.microemu</groupId>
                  <artifactId>midpapi20</artifactId>
                  <version>2.0.4</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.microemu</groupId>
                  <artifactId>microemulator</artifactId>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <skipMain>true</skipMain>
            </configuration>
          </execution>
          <execution>
            <!-- The tests bring a working DiscoveryManager, and take the other types from the stubs. -->
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs>
                <arg>-sourcepath</arg>
                <arg>${jsr257.stubs}</arg>
                <arg>-proc:none</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <dependencies>
          <dependency>
            <groupId>com.guardsquare</groupId>
            <artifactId>proguard-base</artifactId>
            <version>7.10.0</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <!-- Before the tests, which drive the finished jar. -->
            <id>build-midlet</id>
            <phase>compile</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="proguard" refid="maven.plugin.classpath"/>
                <ant antfile="src/main/midlet/build.xml" target="midlet">
                  <property name="module" value="${project.basedir}"/>
                  <property name="target" value="${project.build.directory}"/>
                  <property name="core" value="${eid.pace:pace-core:jar}"/>
                  <property name="generator" value="${eid.pace:kernel-generator:jar}"/>
                  <property name="name" value="${midlet.name}"/>
                  <property name="version" value="${project.version}"/>
                  <property name="timestamp" value="${project.build.outputTimestamp}"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <midlet.jad>${project.build.directory}/${midlet.name}.jad</midlet.jad>
            <java.awt.headless>true</java.awt.headless>
          </systemPropertyVariables>
          <!-- MicroEmulator keeps its settings in the home directory. -->
          <argLine>-XX:TieredStopAtLevel=1 "-Duser.home=${project.build.directory}"</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <!-- As in pace-core: javac gets a pass of its own whose classes are unused. -->
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <skipMain>false</skipMain>
                  <outputDirectory>${project.build.directory}/lint-classes</outputDirectory>
                  <!-- In CLDC, Class is raw and newInstance is not deprecated. -->
                  <compilerArgs combine.children="append">
                    <arg>-Xlint:-rawtypes,-deprecation</arg>
                  </compilerArgs>
                  <compileSourceRoots>
                    <root>${project.build.sourceDirectory}</root>
                    <root>${jsr257.stubs}</root>
                  </compileSourceRoots>
                </configuration>
              </execution>
              <execution>
                <id>publish-cldc-classes</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <includes>
                    <include>none</include>
                  </includes>
                  <useIncrementalCompilation>false</useIncrementalCompilation>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
