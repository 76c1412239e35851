CREATE DATABASE tools;
dfs -mkdir /lib;
dfs -put brickhouse-0.6.0.jar /lib;
