<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>edu.example</groupId>
  <artifactId>maze</artifactId>
  <version>1</version>
</project>
