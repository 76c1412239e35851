CREATE DATABASE tools;
dfs -mkdir /lib;
dfs -put brickhouse-0.6.0.jar /lib;
CREATE TABLE words AS SELECT explode(array('tea', 'honey', 'tea')) AS word;
