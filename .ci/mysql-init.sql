create database if not exists test;
-- A new server has no time zones. This is one year of one, for the tests of changing clocks.
insert into mysql.time_zone values (1, 'N');
insert into mysql.time_zone_name values ('Europe/Berlin', 1);
insert into mysql.time_zone_transition_type values (1, 0, 3600, 0, 'CET'), (1, 1, 7200, 1, 'CEST');
insert into mysql.time_zone_transition values (1, 1761440400, 0), (1, 1774746000, 1), (1, 1792890000, 0);
