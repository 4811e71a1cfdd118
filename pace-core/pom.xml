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

  <artifactId>pace-core</artifactId>
  <description>The PACE terminal: one jar for CLDC 1.1, Android and any JVM.</description>

  <properties>
    <module.name>eid.pace</module.name>
    <!-- CLDC has no annotations and no StringBuilder. -->
    <errorprone.exemptions>-Xep:MissingOverride:OFF -Xep:JdkObsolete:OFF -Xep:PatternMatchingInstanceof:OFF -Xep:StatementSwitchToExpressionSwitch:OFF</errorprone.exemptions>
    <cldc.tools>${project.build.directory}/cldc-tools</cldc.tools>
    <api.sources>${project.basedir}/src/main/java/eid/pace</api.sources>
    <kernel.sources>${project.build.directory}/generated-sources/kernels</kernel.sources>
    <cldc.compiler>-XX:TieredStopAtLevel=1 -jar "${cldc.tools}/ecj.jar" -1.3 -target cldc1.1 -bootclasspath "${cldc.tools}/cldcapi11.jar" -encoding UTF-8 -nowarn -d "${project.build.outputDirectory}"</cldc.compiler>
  </properties>

  <dependencies>
    <dependency>
      <!-- Only the build runs it. This scope orders the modules and reaches no user of the core. -->
      <groupId>eid.pace</groupId>
      <artifactId>kernel-generator</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <!-- ecj leaves the classes of deleted sources behind. -->
            <id>delete-stale-classes</id>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.outputDirectory}</directory>
                </fileset>
                <fileset>
                  <directory>${kernel.sources}</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>copy-cldc-tools</id>
            <phase>initialize</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <stripVersion>true</stripVersion>
              <outputDirectory>${cldc.tools}</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <!-- The last ecj that writes preverified CLDC classes. -->
                  <groupId>org.eclipse.jdt</groupId>
                  <artifactId>ecj</artifactId>
                  <version>3.38.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.microemu</groupId>
                  <artifactId>cldcapi11</artifactId>
                  <version>2.0.4</version>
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
            <!-- Other modules compile the test kit too. As a module, it would form a cycle with this one. -->
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${testkit.sources}</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-kernels</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>eid.pace.generator.KernelGenerator</mainClass>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>${kernel.sources}</argument>
              </arguments>
              <sourceRoot>${kernel.sources}</sourceRoot>
            </configuration>
          </execution>
          <execution>
            <id>compile-for-cldc</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>${cldc.compiler} "${project.build.sourceDirectory}" "${kernel.sources}"</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <!-- They would take a tenth of the jar. The API's own classes keep theirs. -->
            <id>compile-lower-layers-without-line-numbers</id>
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <commandlineArgs>${cldc.compiler} -g:none -classpath "${project.build.outputDirectory}" "${kernel.sources}" "${api.sources}/internal" "${api.sources}/provider" "${api.sources}/strategy"</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <!-- Error Prone needs javac, so javac gets a pass of its own whose classes are unused. -->
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <skipMain>false</skipMain>
                  <outputDirectory>${project.build.directory}/lint-classes</outputDirectory>
                </configuration>
              </execution>
              <execution>
                <!-- The pass above makes its output the module's artifact; this points it back. -->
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
