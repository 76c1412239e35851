CREATE TABLE words AS SELECT explode(array('tea', 'honey', 'tea')) AS word;
